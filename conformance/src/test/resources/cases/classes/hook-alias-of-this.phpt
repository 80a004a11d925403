--TEST--
Inside a hook, any expression that evaluates to $this accesses the backing value
--FILE--
<?php
function attempt(Closure $f) { try { var_dump($f()); } catch (Error $e) { echo $e->getMessage(), "\n"; } }
class Counter {
    public ?Counter $next = null;
    public int $value = 20 {
        get {
            $self = $this;
            $name = 'value';
            return $self->value + $this->$name + $this->value + ($this->next?->value ?? 0);
        }
        set {
            $self = $this;
            $self->value = $value;
            $self->value++;
            $name = 'value';
            var_dump(isset($self->$name));
        }
    }
    public array $items = [] {
        get { $self = $this; $self->items[] = count($this->items); return $self->items; }
    }
    public int $virtual { get { $self = $this; return $self->virtual; } set { $self = $this; $self->virtual = 1; } }
}
$first = new Counter();
$first->next = new Counter();
attempt(fn () => $first->value);
attempt(fn () => $first->value = 1);
attempt(fn () => $first->value);
attempt(fn () => $first->items);
attempt(fn () => $first->items);
attempt(fn () => $first->virtual);
attempt(fn () => $first->virtual = 2);
--EXPECT--
int(120)
bool(true)
int(1)
int(66)
array(1) {
  [0]=>
  int(0)
}
array(2) {
  [0]=>
  int(0)
  [1]=>
  int(1)
}
Must not read from virtual property Counter::$virtual
Must not write to virtual property Counter::$virtual
