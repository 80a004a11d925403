--TEST--
ZipArchive reads, extracts and writes archives
--FILE--
<?php
function show(...$values): void { echo json_encode($values, JSON_UNESCAPED_SLASHES), "\n"; }
mkdir($root = sys_get_temp_dir() . '/zip-' . bin2hex(random_bytes(8)));
chdir($root);
$zip = new ZipArchive();
show($zip->open('absent.zip'), $zip->open(__FILE__), $zip->open(__DIR__ . '/package.zip', ZipArchive::RDONLY), count($zip), $zip->numFiles, $zip->getArchiveComment());
show(array_diff_key($zip->statIndex(1), ['mtime' => 0]), $zip->getNameIndex(2), $zip->statName('absent'), $zip->getStatusString(), $zip->getNameIndex(9));
show($zip->locateName('RUN', ZipArchive::FL_NOCASE | ZipArchive::FL_NODIR), $zip->getFromName('package/café.txt'), $zip->getFromIndex(1, 4), fread($zip->getStream('package/bin/run'), 5));
show($zip->getExternalAttributesName('package/bin/run', $system, $attributes), $system, decoct($attributes >> 16), $zip->getExternalAttributesIndex(9, $system, $attributes));
show($zip->extractTo('out'), glob('{*,*/*,*/*/*}', GLOB_BRACE), $zip->extractTo('one', ['absent']), $zip->addFromString('a', 'b'), $zip->close());
show(file_get_contents('zip://' . __DIR__ . '/package.zip#package/café.txt'));

copy(__DIR__ . '/package.zip', 'copy.zip');
$zip->open('copy.zip');
show($zip->addFromString('new.txt', 'new'), $zip->addFile('out/outside.txt', 'file.txt'), $zip->addEmptyDir('empty'), $zip->addEmptyDir('empty'), $zip->lastId);
show($zip->deleteName('../outside.txt'), $zip->deleteIndex(0), $zip->renameName('package/bin/run', 'run'), $zip->renameIndex(2, 'run'), $zip->setArchiveComment('changed'));
show($zip->setCompressionName('new.txt', ZipArchive::CM_STORE), $zip->setCompressionIndex(5, ZipArchive::CM_DEFLATE), $zip->setMtimeName('new.txt', 1600000000), $zip->setMtimeIndex(5, 1600000000));
show($zip->setExternalAttributesName('new.txt', ZipArchive::OPSYS_UNIX, 0100600 << 16), $zip->setExternalAttributesIndex(5, ZipArchive::OPSYS_UNIX, 0100640 << 16));
$zip = null;
$zip = new ZipArchive();
$zip->open('copy.zip');
for ($index = 0; $index < $zip->numFiles; $index++) {
    $zip->getExternalAttributesIndex($index, $system, $attributes);
    show($zip->getNameIndex($index), fread($zip->getStreamIndex($index), 6), decoct($attributes >> 16));
}
show($zip->comment, $zip->statName('new.txt')['mtime'], fread($zip->getStreamName('run'), 3), $zip->close());
exec('rm -r ' . escapeshellarg($root));
--EXPECT--
[9,19,true,4,4,"a comment"]
[{"name":"package/bin/run","index":1,"crc":1143633006,"size":150,"comp_size":8,"comp_method":8,"encryption_method":0},"package/caf\u00e9.txt",false,"No such file",false]
[1,"text","runr","runru"]
[true,3,"100755",false]
[true,["out","out/outside.txt","out/package","out/package/bin","out/package/caf\u00e9.txt"],false,false,true]
["text"]
[true,true,true,false,-1]
[true,true,true,false,true]
[true,true,true,true]
[true,true]
["run","runrun","100755"]
["package/caf\u00e9.txt","text","100644"]
["new.txt","new","100600"]
["file.txt","x","100640"]
["empty/","","40777"]
["changed",1600000000,"run",true]
