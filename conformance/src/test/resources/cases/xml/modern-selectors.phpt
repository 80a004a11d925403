--TEST--
CSS selectors match in querySelectorAll(), closest() and matches()
--FILE--
<?php
$document = Dom\HTMLDocument::createFromString('<!DOCTYPE html><div id=a class="x y"><p id=b lang=en-US>1</p><p id=c></p><span id=d><a id=e href="/x.PDF">l</a></span>'
    . '<input id=f type=checkbox checked required><input id=g disabled></div>');
foreach (['DIV', '.x.y > p', 'p + *', '#b ~ :not(input)', 'div a', '[lang|=en]', '[href$=".pdf" i]', '[class~=y], [href^="/"]', 'div :nth-child(2n+1)',
    'div > :nth-last-child(-n+2)', 'p:last-of-type', 'div :only-child', 'p:empty', 'div:has(> span a)', 'p:has(+ span)', ':is(p, a):first-child',
    ':checked', ':disabled', ':required', ':any-link', '#\\61', 'p,', '::before'] as $selector) {
    try {
        echo $selector, ' => ', implode(' ', array_map(fn ($element) => $element->id, iterator_to_array($document->querySelectorAll($selector)))), "\n";
    } catch (Dom\DOMException $e) {
        echo $e->getCode(), "\n";
    }
}
$link = $document->body->querySelector('a');
var_dump($link->closest('div')->id, $link->matches('span > a'), $document->body->querySelectorAll('p')->item(1)->id);
$fragment = $document->createDocumentFragment();
$fragment->append($link);
var_dump($fragment->querySelector('a') === $link, $fragment->querySelectorAll('b')->count());
--EXPECT--
DIV => a
.x.y > p => b c
p + * => c d
#b ~ :not(input) => c d
div a => e
[lang|=en] => b
[href$=".pdf" i] => e
[class~=y], [href^="/"] => a e
div :nth-child(2n+1) => b d e g
div > :nth-last-child(-n+2) => f g
p:last-of-type => c
div :only-child => e
p:empty => c
div:has(> span a) => a
p:has(+ span) => c
:is(p, a):first-child => b e
:checked => f
:disabled => g
:required => f
:any-link => e
#\61 => a
p, => 12
::before => 12
string(1) "a"
bool(true)
string(1) "c"
bool(true)
int(0)
