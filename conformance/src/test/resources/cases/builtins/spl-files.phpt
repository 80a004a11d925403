--TEST--
SplFileInfo, SplFileObject and the directory iterators
--FILE--
<?php
require __DIR__ . '/inspect.inc';
enter_temporary_directory();
mkdir('root/sub', 0755, true);
file_put_contents('root/sub/data.tar.gz', "1 one\n2,two\nthree");
chmod('root/sub/data.tar.gz', 0640);
touch('root/sub/data.tar.gz', 1000, 2000);
symlink('root/sub/data.tar.gz', 'link');
foreach (['root/sub/data.tar.gz', 'link', 'missing'] as $path) {
    print_getters(new SplFileInfo($path), 'getPath getFilename getExtension getBasename getPathname getPerms getSize getMTime getATime getType isWritable
        isReadable isExecutable isFile isDir isLink getLinkTarget __toString __debugInfo');
}
class CustomInfo extends SplFileInfo {}
class CustomFile extends SplFileObject {}
$info = new SplFileInfo($path = 'root/sub/data.tar.gz');
print_results(
    fn () => [$info->getInode(), $info->getOwner(), $info->getGroup(), $info->getCTime(), $info->getRealPath()]
        === [fileinode($path), fileowner($path), filegroup($path), filectime($path), realpath($path)],
    fn () => [$info->setInfoClass(CustomInfo::class), $info->setFileClass(CustomFile::class), $info->getFileInfo(), (string) $info->getPathInfo(), $info->openFile()],
    fn () => $info->setInfoClass(stdClass::class),
    fn () => $info->_bad_state_ex(),
);
$file = new SplFileObject($path, 'r+');
print_results(fn () => [$file->fscanf('%d %s'), $file->fgetc(), $file->fread(2), $file->ftell(), $file->fseek(-5, SEEK_END), $file->fpassthru(), $file->eof()]);
$file->setMaxLineLen(3);
print_getters($file, 'rewind getCurrentLine next key getMaxLineLen getFlags getCsvControl hasChildren getChildren fflush');
print_results(fn () => [$file->ftruncate(4), $file->fstat()['size']], fn () => $file->setMaxLineLen(-1));
$directory = new DirectoryIterator('root');
for ($entries = [], $directory->rewind(); $directory->valid(); $directory->next()) $entries[$directory->getFilename()] = $directory->isDot();
ksort($entries);
$filesystem = new FilesystemIterator('root');
$recursive = new RecursiveDirectoryIterator('root', FilesystemIterator::SKIP_DOTS);
print_results(
    fn () => [$entries, $directory->seek(2), $directory->key()],
    fn () => $directory->seek(9),
    fn () => [$filesystem->key(), $filesystem->getFlags(), $filesystem->setFlags(FilesystemIterator::KEY_AS_FILENAME), $filesystem->key()],
    fn () => [$recursive->hasChildren(), $recursive->getChildren()->getSubPath(), $recursive->getChildren()->hasChildren()],
);
--EXPECT--
getPath="root/sub"; getFilename="data.tar.gz"; getExtension="gz"; getBasename="data.tar.gz"; getPathname="root/sub/data.tar.gz"; getPerms=33184; getSize=17; getMTime=1000; getATime=2000; getType="file"; isWritable=true; isReadable=true; isExecutable=false; isFile=true; isDir=false; isLink=false; getLinkTarget=RuntimeException: Unable to read link root/sub/data.tar.gz, error: Invalid argument; __toString="root/sub/data.tar.gz"; __debugInfo=["\000SplFileInfo\000pathName" => "root/sub/data.tar.gz", "\000SplFileInfo\000fileName" => "data.tar.gz"]; end
getPath=""; getFilename="link"; getExtension=""; getBasename="link"; getPathname="link"; getPerms=33184; getSize=17; getMTime=1000; getATime=2000; getType="link"; isWritable=true; isReadable=true; isExecutable=false; isFile=true; isDir=false; isLink=true; getLinkTarget="root/sub/data.tar.gz"; __toString="link"; __debugInfo=["\000SplFileInfo\000pathName" => "link", "\000SplFileInfo\000fileName" => "link"]; end
getPath=""; getFilename="missing"; getExtension=""; getBasename="missing"; getPathname="missing"; getPerms=RuntimeException: SplFileInfo::getPerms(): stat failed for missing; getSize=RuntimeException: SplFileInfo::getSize(): stat failed for missing; getMTime=RuntimeException: SplFileInfo::getMTime(): stat failed for missing; getATime=RuntimeException: SplFileInfo::getATime(): stat failed for missing; getType=RuntimeException: SplFileInfo::getType(): Lstat failed for missing; isWritable=false; isReadable=false; isExecutable=false; isFile=false; isDir=false; isLink=false; getLinkTarget=RuntimeException: Unable to read link missing, error: No such file or directory; __toString="missing"; __debugInfo=["\000SplFileInfo\000pathName" => "missing", "\000SplFileInfo\000fileName" => "missing"]; end
true
[NULL, NULL, CustomInfo, "root/sub", CustomFile]
TypeError: SplFileInfo::setInfoClass(): Argument #1 ($class) must be a class name derived from SplFileInfo, stdClass given
[Method SplFileInfo::_bad_state_ex() is deprecated since 8.2] Error: The parent constructor was not called: the object is in an invalid state
three[[1, "one"], "2", ",t", 9, 0, 5, true]
rewind=NULL; getCurrentLine="1 o"; next=NULL; key=2; getMaxLineLen=3; getFlags=0; getCsvControl=[",", """, "\"]; hasChildren=false; getChildren=NULL; fflush=true; end
[true, 4]
ValueError: SplFileObject::setMaxLineLen(): Argument #1 ($maxLength) must be greater than or equal to 0
[["." => true, ".." => true, "sub" => false], NULL, 2]
OutOfBoundsException: Seek position 9 is out of range
["root/sub", 4096, NULL, "sub"]
[true, "sub", false]
