<?php
function join_rows(array $rows): mixed {
    return concatenate(load_header(), $rows[0], load_footer());
}
