<?php

if (!\class_exists('PhpJvm\LazyValue', false)) {
    /** The content of a lazy parameter. Its name is also the attribute that marks such a parameter. */
    final class PhpJvmLazy
    {
        private bool $evaluating = false;

        /** @var ?\Closure(mixed): mixed Coerces the value to the parameter's type. */
        private ?\Closure $check = null;

        /** The start of the message of a TypeError. */
        private string $subject = '';

        /**
         * @param mixed $slot The value that isset() and empty() test.
         * @param ?\Closure $invoker Calls the type check under the strict_types of the argument's file.
         */
        private function __construct(
            public readonly mixed $slot,
            private mixed $value,
            private ?\Closure $body,
            private readonly ?\Closure $invoker = null,
        ) {
        }

        public static function suspend(\Closure $body, ?\Closure $invoker = null): self
        {
            return new self(true, null, $body, $invoker);
        }

        /** Suspends $body if $isLazy, and otherwise evaluates it. */
        public static function pass(bool $isLazy, \Closure $body, ?\Closure $invoker = null): mixed
        {
            return $isLazy ? self::suspend($body, $invoker) : $body();
        }

        public static function of(mixed $argument): self
        {
            return $argument instanceof self ? $argument : new self($argument, $argument, null);
        }

        /** Returns a suspended read of this parameter, to which a typed parameter can attach its check. */
        public function forward(\Closure $invoker): self
        {
            return new self($this->slot, null, $this->value(...), $invoker);
        }

        /** Attaches the type check of a parameter. $parameter is its position and name, as in "#1 ($name)". */
        public function typed(\Closure $check, string $function, string $parameter): self
        {
            $this->check = $check;
            $this->subject = \explode("\0", $function)[0] . "(): Argument $parameter";
            return $this;
        }

        public function value(): mixed
        {
            if ($this->body !== null) {
                if ($this->evaluating) {
                    throw new \Error('Lazy argument depends on its own value');
                }
                $this->evaluating = true;
                try {
                    $this->value = $this->coerce(($this->body)());
                } finally {
                    $this->evaluating = false;
                }
                $this->body = null;
            }
            return $this->value;
        }

        private function coerce(mixed $value): mixed
        {
            if ($this->check === null) {
                return $value;
            }
            try {
                return $this->invoker === null ? ($this->check)($value) : ($this->invoker)($this->check, $value);
            } catch (\TypeError $error) {
                $parts = \explode('(): Argument #1 ($__phpjvm_value)', $error->getMessage(), 2);
                throw isset($parts[1]) ? new \TypeError($this->subject . $parts[1]) : $error;
            }
        }

        public static function read(mixed $variable): mixed
        {
            return $variable instanceof self ? $variable->value() : $variable;
        }

        /**
         * @param array<mixed> $variables
         * @return array<mixed>
         */
        public static function readAll(array $variables): array
        {
            foreach ($variables as $key => $variable) {
                if ($variable instanceof self) {
                    $variables[$key] = $variable->value();
                }
            }
            return $variables;
        }

        /** @return array<true> Keyed by the position and name of each lazy parameter, and after an & of each by-reference one. */
        public static function parameters(\Closure|\ReflectionMethod $callee): array
        {
            $found = [];
            $function = $callee instanceof \Closure ? new \ReflectionFunction($callee) : $callee;
            foreach ($function->getParameters() as $position => $parameter) {
                if ($parameter->getAttributes('PhpJvm\LazyValue')) {
                    $found[$position] = $found[$parameter->name] = true;
                } elseif ($parameter->isPassedByReference()) {
                    $found["&$position"] = $found["&$parameter->name"] = true;
                }
            }
            return $found;
        }

        /** @return array<true> The parameters() of the first constructor in these classes or traits. */
        public static function constructor(string ...$classes): array
        {
            foreach ($classes as $class) {
                $constructor = (new \ReflectionClass($class))->getConstructor();
                if ($constructor !== null) {
                    return self::parameters($constructor);
                }
            }
            return [];
        }

        /**
         * Returns $receiver, and stores in $parameters the parameters() of the method that $find looks up on it.
         *
         * @param-out array<true> $parameters
         */
        public static function receiver(mixed $receiver, \Closure $find, mixed &$parameters): mixed
        {
            try {
                $parameters = $receiver instanceof \Closure ? [] : self::parameters($find($receiver));
            } catch (\Error) {
                // The call itself throws the same Error next, with the correct line.
                $parameters = [];
            }
            return $receiver;
        }

        /** Returns $object, the left operand of a ?->, and stores in $skipped whether the chain short-circuits. */
        public static function nullsafe(mixed $object, mixed &$skipped): mixed
        {
            $skipped = $object === null;
            return $object;
        }

        /** Returns $receiver, which may be null only if an earlier ?-> short-circuited. */
        public static function chained(mixed $receiver, bool $skipped, string $method): mixed
        {
            return $receiver ?? ($skipped ? null : throw new \Error("Call to a member function $method() on null"));
        }

        /**
         * Returns the element of $box as an argument that is valid both by value and by reference.
         *
         * @param array{mixed} $box
         */
        public static function &unbox(array $box): mixed
        {
            return $box[0];
        }
    }

    \class_alias(PhpJvmLazy::class, 'PhpJvm\LazyValue');
}
