<?php
declare(strict_types=1);

namespace Text;

final readonly class Template
{
    public function __construct(private string $name)
    {
    }

    /** @param array<string, string> $values */
    public function render(array $values): string
    {
        $text = file_get_contents(dirname(__DIR__) . "/templates/$this->name.txt");
        return preg_replace_callback('/{(\w+)}/', fn(array $match): string => $values[$match[1]], $text);
    }
}
