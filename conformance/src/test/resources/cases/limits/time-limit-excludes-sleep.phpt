--TEST--
The time limit of a script counts CPU time
--FILE--
<?php
set_time_limit(1);
for ($step = 0; $step < 3; $step++) usleep(400000);
echo "done\n";
--EXPECT--
done
