--TEST--
getimagesize() reads the header of each format
--FILE--
<?php
require __DIR__ . '/inspect.inc';
function create_box(string $name, string $content): string { return pack('N', strlen($content) + 8) . $name . $content; }
$padding = str_repeat("\0", 40);
$images = [
    "GIF89a" . pack('vvC', 300, 2, 0x82) . $padding,
    "GIF87a" . pack('vvC', 1, 2, 0x02) . $padding,
    "\x89PNG\r\n\x1a\n" . pack('N', 13) . 'IHDR' . pack('NNC', 70000, 3, 16) . $padding,
    "\xff\xd8\xff\xe1" . pack('n', 6) . "Exif\xff\xc4" . pack('n', 3) . "x\xff\xff\xc2" . pack('nCnnC', 8, 8, 480, 640, 3) . "\xff\xda" . $padding,
    'BM' . pack('x12VVlvv', 40, 5, -6, 1, 24) . $padding,
    'BM' . pack('x12Vvvvv', 12, 5, 6, 1, 8) . $padding,
    "II*\0" . pack('Vv', 8, 2) . pack('vvVV', 256, 3, 1, 7) . pack('vvVV', 257, 4, 1, 70000) . $padding,
    "MM\0*" . pack('Nn', 8, 2) . pack('nnNnn', 256, 3, 1, 7, 0) . pack('nnNN', 257, 4, 1, 70000) . $padding,
    "\0\0\1\0" . pack('v', 2) . pack('CCx4vx8', 0, 0, 32) . pack('CCx4vx8', 16, 16, 8),
    '8BPS' . pack('nx6nNN', 1, 3, 20, 30) . $padding,
    "RIFF\0\0\0\0WEBPVP8 " . pack('x10vv', 400, 301) . $padding,
    "RIFF\0\0\0\0WEBPVP8L" . pack('x5V', 399 | 300 << 14) . $padding,
    "RIFF\0\0\0\0WEBPVP8X" . pack('x8vxvx', 399, 300) . $padding,
    create_box('ftyp', "avif\0\0\0\0avifmif1") . create_box('meta', "\0\0\0\0" . create_box('pitm', pack('x4n', 1)) . create_box('iinf', pack('x4n', 1) . create_box('infe', pack('Cx3nn', 2, 1, 0) . "av01\0")) . create_box('iprp',
        create_box('ipco', create_box('ispe', pack('x4NN', 102, 121)) . create_box('pixi', pack('x4C4', 3, 8, 8, 8))) . create_box('ipma', pack('x4NnC3', 1, 1, 2, 1, 2)))) . create_box('mdat', $padding),
    '<?xml version="1.0"?><!-- comment --><svg height="2px" width="3"/>',
    '<svg width="10cm" height="20mm"/>',
    '<svg viewBox="0 0 1 1"/>',
    "\x89PNG\n\x1a\n" . $padding,
    "\xff\xd8\xff\xe0",
    'short',
    'plain text, and not an image',
];
foreach ($images as $image) print_results(fn() => [getimagesizefromstring($image, $segments), $segments]);
enter_temporary_directory();
file_put_contents('image', $images[0]);
print_calls('getimagesize', ['image'], ['missing'], ['']);
print_calls('image_type_to_mime_type image_type_to_extension', [IMAGETYPE_JPEG], [IMAGETYPE_WBMP], [IMAGETYPE_SVG], [IMAGETYPE_COUNT]);
print_calls('image_type_to_extension', [IMAGETYPE_PNG, false]);
--EXPECT--
[[0 => 300, 1 => 2, 2 => 1, 3 => "width="300" height="2"", "bits" => 3, "channels" => 3, "mime" => "image/gif", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 1, 1 => 2, 2 => 1, 3 => "width="1" height="2"", "channels" => 3, "mime" => "image/gif", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 70000, 1 => 3, 2 => 3, 3 => "width="70000" height="3"", "bits" => 16, "mime" => "image/png", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 640, 1 => 480, 2 => 2, 3 => "width="640" height="480"", "bits" => 8, "channels" => 3, "mime" => "image/jpeg", "width_unit" => "px", "height_unit" => "px"], ["APP1" => "Exif"]]
[[0 => 5, 1 => 6, 2 => 6, 3 => "width="5" height="6"", "bits" => 24, "mime" => "image/bmp", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 5, 1 => 6, 2 => 6, 3 => "width="5" height="6"", "mime" => "image/bmp", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 7, 1 => 70000, 2 => 7, 3 => "width="7" height="70000"", "mime" => "image/tiff", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 7, 1 => 70000, 2 => 8, 3 => "width="7" height="70000"", "mime" => "image/tiff", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 256, 1 => 256, 2 => 17, 3 => "width="256" height="256"", "bits" => 32, "mime" => "image/vnd.microsoft.icon", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 30, 1 => 20, 2 => 5, 3 => "width="30" height="20"", "mime" => "image/psd", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 400, 1 => 301, 2 => 18, 3 => "width="400" height="301"", "bits" => 8, "mime" => "image/webp", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 400, 1 => 301, 2 => 18, 3 => "width="400" height="301"", "bits" => 8, "mime" => "image/webp", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 400, 1 => 301, 2 => 18, 3 => "width="400" height="301"", "bits" => 8, "mime" => "image/webp", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 102, 1 => 121, 2 => 19, 3 => "width="102" height="121"", "bits" => 8, "channels" => 3, "mime" => "image/avif", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 3, 1 => 2, 2 => 21, 3 => "width="3" height="2"", "mime" => "image/svg+xml", "width_unit" => "px", "height_unit" => "px"], []]
[[0 => 10, 1 => 20, 2 => 21, "mime" => "image/svg+xml", "width_unit" => "cm", "height_unit" => "mm"], []]
[false, []]
[getimagesizefromstring(): PNG file corrupted by ASCII conversion] [false, []]
[false, []]
[getimagesizefromstring(): Error reading from short!] [false, []]
[false, []]
getimagesize: [0 => 300, 1 => 2, 2 => 1, 3 => "width="300" height="2"", "bits" => 3, "channels" => 3, "mime" => "image/gif", "width_unit" => "px", "height_unit" => "px"] [getimagesize(missing): Failed to open stream: No such file or directory] false ValueError: Path must not be empty
image_type_to_mime_type: "image/jpeg" "image/vnd.wap.wbmp" "image/svg+xml" "application/octet-stream"
image_type_to_extension: ".jpeg" ".bmp" ".svg" false
image_type_to_extension: "png"
