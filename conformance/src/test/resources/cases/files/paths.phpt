--TEST--
Files and directories are made, listed, examined and removed
--FILE--
<?php
set_error_handler(function ($level, $message) { echo "[$message] "; });
function show(...$values) { echo json_encode($values, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE), "\n"; }
unlink($root = tempnam(sys_get_temp_dir(), 'paths'));
umask(0002);
show(mkdir("$root/a b/é", 0777, true), chdir($root), getcwd() === $root, decoct(fileperms('a b/é')));
show(touch('.hidden', 1000, 2000), filemtime('.hidden'), fileatime('.hidden'), decoct(fileperms('.hidden')));
show(file_put_contents('x.txt', ['a', 1]), copy('x.txt', 'a b/é/y.txt'), copy('x.txt', './x.txt'), filesize('x.txt'));
show(symlink('a b/é', 'link'), readlink('link'), filetype('link'), is_dir('link/'), realpath('link/..') === "$root/a b");
show(scandir('.'), glob('*'), glob('*/*/*.{txt,md}', GLOB_BRACE), glob('*', GLOB_ONLYDIR | GLOB_MARK), glob('.h?[a-d]*'), glob('none', GLOB_NOCHECK));
show(fnmatch('*.t[!a]t', 'a/x.txt'), fnmatch('*.txt', 'a/x.txt', FNM_PATHNAME), fnmatch('*', '.x', FNM_PERIOD), fnmatch('A\*', 'a*', FNM_CASEFOLD));
show(mkdir('x.txt'), mkdir('n/m'), rmdir('a b'), rmdir('link'), unlink('a b'), unlink('x.txt/'), is_file('x.txt/'), chdir('x.txt'));
show(rename('none', 'b'), filesize('none'), scandir('none'), fopen('a b', 'w'), file_exists("x.txt\0"), chmod('x.txt', 0400), decoct(fileperms('x.txt')));
$directory = dir('a b');
for ($names = []; ($name = $directory->read()) !== false;) $names[] = $name;
sort($names);
show($names, $directory->close());

$walk = new RecursiveIteratorIterator(new RecursiveDirectoryIterator('.', FilesystemIterator::SKIP_DOTS), RecursiveIteratorIterator::CHILD_FIRST);
foreach ($walk as $key => $info) $seen[$key] = [$walk->getSubPathname(), $info->getPath(), $info->getExtension(), $info->getType()];
ksort($seen);
show($seen, count($matches = new GlobIterator('a b/*/*')), $matches->current()->openFile()->fgets(), $matches->getPath());
try { new DirectoryIterator('none'); } catch (UnexpectedValueException $error) { show($error->getMessage()); }
foreach ($walk as $info) $info->getType() === 'dir' ? rmdir($info) : unlink($info);
show(rmdir($root));
?>
--EXPECT--
[true,true,true,"40775"]
[true,1000,2000,"100664"]
[2,true,false,2]
[true,"a b/é","link",true,true]
[[".","..",".hidden","a b","link","x.txt"],["a b","link","x.txt"],["a b/é/y.txt"],["a b/","link/"],[".hidden"],["none"]]
[true,false,false,true]
[mkdir(): File exists] [mkdir(): No such file or directory] [rmdir(a b): Directory not empty] [rmdir(link): Not a directory] [unlink(a b): Is a directory] [unlink(x.txt/): Not a directory] [chdir(): Not a directory (errno 20)] [false,false,false,false,false,false,false,false]
[rename(none,b): No such file or directory] [filesize(): stat failed for none] [scandir(none): Failed to open directory: No such file or directory] [scandir(): (errno 2): No such file or directory] [fopen(a b): Failed to open stream: Is a directory] [false,false,false,false,false,true,"100400"]
[[".","..","é"],null]
[{"./.hidden":[".hidden",".","hidden","file"],"./a b":["a b",".","","dir"],"./a b/é":["a b/é","./a b","","dir"],"./a b/é/y.txt":["a b/é/y.txt","./a b/é","txt","file"],"./link":["link",".","","link"],"./x.txt":["x.txt",".","txt","file"]},1,"a1","a b/é"]
["DirectoryIterator::__construct(none): Failed to open directory: No such file or directory"]
[true]
