<?php
function unlock(int $id): void {}
function update(): void {}
function subject(int $id): void {
    defer unlock($id);
    update();
}
