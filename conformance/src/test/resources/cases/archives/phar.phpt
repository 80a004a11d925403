--TEST--
Phar and PharData read, run and extract archives
--FILE--
<?php
function show(...$values): void { echo json_encode($values, JSON_UNESCAPED_SLASHES), "\n"; }
require __DIR__ . '/tool.phar';
mkdir($root = sys_get_temp_dir() . '/phar-' . bin2hex(random_bytes(8)));
chdir($root);
$url = 'phar://' . __DIR__ . '/tool.phar';
show(Phar::running(), Phar::canWrite(), scandir($url), is_dir("$url/lib"), filesize("$url/data.txt"), file_exists("$url/absent"), @file_put_contents("$url/new", 'x'));
$phar = new Phar(__DIR__ . '/tool.phar');
show(count($phar), basename($phar->getPath()), $phar->hasMetadata(), $phar->getMetadata(), $phar->getSignature()['hash_type'], strlen($phar->getStub()), isset($phar['lib/a.php']), $phar['data.txt']->getContent());
foreach (new RecursiveIteratorIterator($phar) as $file) show(get_class($file), substr($file->getPathname(), strlen($url)));
foreach ([fn () => $phar['new'] = 'x', function () use ($phar) { unset($phar['data.txt']); }, fn () => $phar['absent']] as $action) {
    try { $action(); } catch (BadMethodCallException $e) { show($e->getMessage()); }
}
file_put_contents('altered.phar', str_replace('mapPhar', 'mapphar', file_get_contents(__DIR__ . '/tool.phar')));
try { Phar::loadPhar('altered.phar'); } catch (PharException $e) { show(str_contains($e->getMessage(), 'broken signature')); }

$tar = new PharData(__DIR__ . '/package.tar.gz');
show($tar->extractTo('out'), glob('out/*/*'), decoct(fileperms('out/package/bin/run')), $tar->extractTo('out', 'package/bin/run', true));
try { $tar->extractTo('out'); } catch (PharException $e) { show(str_ends_with($e->getMessage(), 'path already exists')); }
exec('rm -r ' . escapeshellarg($root));
--EXPECT--
library tool.phar
sibling
tool.phar data
["",false,["bin","data.txt","lib"],true,4,false,false]
[4,"tool.phar",true,{"version":1},"SHA-256",105,true,"data"]
["PharFileInfo","/bin/main.php"]
["PharFileInfo","/bin/sibling.php"]
["PharFileInfo","/data.txt"]
["PharFileInfo","/lib/a.php"]
["Write operations disabled by the php.ini setting phar.readonly"]
["Write operations disabled by the php.ini setting phar.readonly"]
["Entry absent does not exist"]
[true]
[true,["out/package/bin","out/package/caf\u00e9.txt"],"100755",true]
[true]
