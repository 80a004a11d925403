--TEST--
Searches find a needle at any distance, past near misses
--FILE--
<?php
foreach ([0, 1, 15, 16, 17, 255, 256, 257, 271, 272, 273, 600] as $gap) {
    $filler = str_repeat('.', $gap);
    $text = "{$filler}n{$filler}Nee{$filler}NEEDLE{$filler}needl{$filler}needle{$filler}n";
    echo json_encode([strpos($text, 'needle'), strpos($text, 'needles'), strpos($text, '', $gap), strpos($text, "{$filler}n", 1),
        stripos($text, 'nEEdle'), stripos($text, 'needles'), stripos($text, 'N', -$gap - 1), stripos($text, "E{$filler}N", $gap),
        substr_count($text, 'ne'), count(explode('ee', $text))]), "\n";
}
--EXPECT--
[15,false,0,10,4,false,21,3,2,4]
[20,false,1,13,7,false,27,5,2,4]
[90,false,15,55,49,false,111,33,2,4]
[95,false,16,58,52,false,117,35,2,4]
[100,false,17,61,55,false,123,37,2,4]
[1290,false,255,775,769,false,1551,513,2,4]
[1295,false,256,778,772,false,1557,515,2,4]
[1300,false,257,781,775,false,1563,517,2,4]
[1370,false,271,823,817,false,1647,545,2,4]
[1375,false,272,826,820,false,1653,547,2,4]
[1380,false,273,829,823,false,1659,549,2,4]
[3015,false,600,1810,1804,false,3621,1203,2,4]
