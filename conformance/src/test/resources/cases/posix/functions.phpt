--TEST--
The posix functions agree with the system's commands
--FILE--
<?php
function show(...$values): void { echo json_encode($values), "\n"; }
function run(string $command): string { return trim(shell_exec($command)); }
show(posix_getpid() === getmypid(), posix_getppid() >= 0, posix_getpgrp() === posix_getpgid(0), posix_getsid(0) >= 0);
show(posix_getuid() == run('id -ru'), posix_geteuid() == run('id -u'), posix_getgid() == run('id -rg'), posix_getegid() == run('id -g'), is_array(posix_getgroups()));
$user = posix_getpwuid(0);
show(array_keys($user), $user['name'], posix_getpwnam('root') === $user, posix_getpwnam('no such user'));
$group = posix_getgrgid(0);
show(array_keys($group), posix_getgrnam($group['name']) === $group, posix_getgrnam('no such group'), posix_getlogin() !== '');
show(posix_uname()['sysname'] === run('uname -s'), array_keys(posix_times()), posix_sysconf(POSIX_SC_PAGESIZE) == run('getconf PAGESIZE'));
show(array_keys(posix_getrlimit()), count(posix_getrlimit(POSIX_RLIMIT_NOFILE)), posix_setrlimit(-1, 0, 0));
show(posix_setuid(-1), posix_seteuid(-1), posix_setgid(-1), posix_setegid(-1), posix_setpgid(2147483647, 0), is_int(posix_setsid()), posix_initgroups('', 0));

$child = proc_open(['sleep', '10'], [['pty']], $pipes);
show(posix_isatty($pipes[0]), str_starts_with(posix_ttyname($pipes[0]), '/dev/'), posix_isatty(tmpfile()), posix_isatty(9999), posix_ctermid());
show(posix_kill($pid = proc_get_status($child)['pid'], 15), proc_close($child), posix_kill($pid, 0), posix_get_last_error(), posix_strerror(posix_errno()));

mkdir($root = sys_get_temp_dir() . '/posix-' . bin2hex(random_bytes(8)));
chdir($root);
umask(027);
show(posix_getcwd() === getcwd(), posix_mkfifo('fifo', 0666), decoct(fileperms('fifo')), posix_access('fifo', POSIX_R_OK), posix_eaccess('fifo', POSIX_X_OK), posix_access('absent'));
show(posix_pathconf('.', POSIX_PC_PATH_MAX), posix_fpathconf(tmpfile(), POSIX_PC_PIPE_BUF));
unlink('fifo');
rmdir($root);
--EXPECT--
[true,true,true,true]
[true,true,true,true,true]
[["name","passwd","uid","gid","gecos","dir","shell"],"root",true,false]
[["name","passwd","members","gid"],true,false,true]
[true,["ticks","utime","stime","cutime","cstime"],true]
[["soft core","hard core","soft data","hard data","soft stack","hard stack","soft totalmem","hard totalmem","soft rss","hard rss","soft maxproc","hard maxproc","soft memlock","hard memlock","soft cpu","hard cpu","soft filesize","hard filesize","soft openfiles","hard openfiles"],2,false]
[false,false,false,false,false,true,false]
[true,true,false,false,"\/dev\/tty"]
[true,15,false,3,"No such process"]
[true,true,"10640",true,false,false]
[4096,4096]
