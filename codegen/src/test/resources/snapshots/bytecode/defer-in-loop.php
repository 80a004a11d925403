<?php
function unlock(int $id): void {}
function subject(): void {
    for ($id = 0; $id < 3; $id++) defer unlock($id);
}
