<?php

// This code may be embedded in any namespace, so programs use the alias.
if (!\class_exists('PhpJvm\Deferred', false)) {
    /** The deferred calls of one execution of a function or file. */
    final class PhpJvmDeferred
    {
        /** @var array<string, list<self>> For each file, the active executions of its top-level code. */
        private static array $files = [];

        /** @var list<mixed> For each call: its arguments, their count or keys, its callee and its invoker's key. Flat, to save memory. */
        private array $stack = [];

        /** @var array<int, \Closure> Each makes calls from a defer's line, under its scope and strict_types. The key is the line, negated for defer @. */
        private array $invokers = [];

        private bool $paused = false;

        public static function enter(string $file): self
        {
            return self::$files[$file][] = new self();
        }

        public static function of(string $file): self
        {
            return self::$files[$file][\count(self::$files[$file]) - 1];
        }

        public static function leave(string $file): void
        {
            if (!self::of($file)->paused) {
                \array_pop(self::$files[$file])->run();
            }
        }

        /** Keeps the calls pending while top-level code leaves its try block for a declaration. */
        public function pause(): void
        {
            $this->paused = true;
        }

        /** exit() skips finally blocks, but it frees the subject of a switch before the variables. */
        public function guard(): PhpJvmExitGuard
        {
            $this->paused = false;
            return new PhpJvmExitGuard($this);
        }

        /** Returns the function that takes the arguments and schedules the call. */
        public function call(\Closure $callee, int $key, \Closure $invoker): \Closure
        {
            $this->invokers[$key] ??= $invoker;
            return function (mixed ...$arguments) use ($callee, $key): void {
                foreach (\array_reverse(\array_values($arguments)) as $argument) {
                    $this->stack[] = $argument;
                }
                $this->stack[] = \array_is_list($arguments) ? \count($arguments) : \array_keys($arguments);
                $this->stack[] = $callee;
                $this->stack[] = $key;
            };
        }

        /** Pushes $receiver, the left operand of a ?->, for take(). Returns null if it is null. */
        public function unlessNull(mixed $receiver): ?self
        {
            if ($receiver === null) {
                return null;
            }
            $this->stack[] = $receiver;
            return $this;
        }

        public function take(): mixed
        {
            return \array_pop($this->stack);
        }

        /** @return array<mixed> */
        public function takeArguments(): array
        {
            $shape = $this->take();
            $arguments = [];
            for ($i = 0; $i < (\is_int($shape) ? $shape : \count($shape)); $i++) {
                $arguments[\is_int($shape) ? $i : $shape[$i]] = $this->take();
            }
            return $arguments;
        }

        public function run(): void
        {
            try {
                while ($this->stack) {
                    $this->invokers[$this->take()]($this);
                }
            } finally {
                if ($this->stack) {
                    $this->run();
                }
            }
        }

        public function runOnExit(): void
        {
            if ($this->paused || !$this->stack) {
                return;
            }
            $guardForNestedExit = $this->guard();
            while ($this->stack) {
                try {
                    $this->invokers[$this->take()]($this);
                } catch (\Throwable $thrown) {
                    self::uncaught($thrown);
                    unset($thrown);
                }
            }
        }

        /** Throwing here would cancel the exit, so only a shutdown function can have PHP report the exception. */
        private static function uncaught(\Throwable $thrown): void
        {
            try {
                if (\get_exception_handler() !== null) {
                    \get_exception_handler()($thrown);
                    return;
                }
            } catch (\Throwable $thrown) {
            }
            \register_shutdown_function(static fn () => \register_shutdown_function(static fn () => throw $thrown));
        }
    }

    final class PhpJvmExitGuard
    {
        public function __construct(private readonly PhpJvmDeferred $deferred)
        {
        }

        public function __destruct()
        {
            $this->deferred->runOnExit();
        }
    }

    \class_alias(PhpJvmDeferred::class, 'PhpJvm\Deferred');
}
