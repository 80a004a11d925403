--TEST--
The procedural interface of XMLWriter
--FILE--
<?php
require __DIR__ . '/inspect.inc';
$writer = xmlwriter_open_memory();
xmlwriter_set_indent($writer, true);
xmlwriter_set_indent_string($writer, '..');
xmlwriter_start_document($writer, '1.0', 'UTF-8');
xmlwriter_start_dtd($writer, 'root');
xmlwriter_write_dtd_element($writer, 'root', 'ANY');
xmlwriter_write_dtd_attlist($writer, 'root', 'a CDATA #IMPLIED');
xmlwriter_write_dtd_entity($writer, 'e', 'value');
xmlwriter_start_dtd_element($writer, 'a') && xmlwriter_text($writer, 'EMPTY') && xmlwriter_end_dtd_element($writer);
xmlwriter_start_dtd_attlist($writer, 'a') && xmlwriter_text($writer, 'b ID #IMPLIED') && xmlwriter_end_dtd_attlist($writer);
xmlwriter_start_dtd_entity($writer, 'f', false) && xmlwriter_text($writer, 'other') && xmlwriter_end_dtd_entity($writer);
xmlwriter_end_dtd($writer);
xmlwriter_start_element_ns($writer, 'p', 'root', 'urn:p');
xmlwriter_write_attribute($writer, 'a', '<"');
xmlwriter_write_attribute_ns($writer, 'q', 'b', 'urn:q', '1');
xmlwriter_start_attribute($writer, 'c') && xmlwriter_end_attribute($writer);
xmlwriter_start_attribute_ns($writer, 'p', 'd', null) && xmlwriter_end_attribute($writer);
xmlwriter_write_element($writer, 'text', '&');
xmlwriter_write_element_ns($writer, null, 'empty', 'urn:e');
xmlwriter_start_element($writer, 'full') && xmlwriter_full_end_element($writer);
xmlwriter_write_comment($writer, 'c') && xmlwriter_start_comment($writer) && xmlwriter_end_comment($writer);
xmlwriter_write_pi($writer, 't', 'd') && xmlwriter_start_pi($writer, 'u') && xmlwriter_end_pi($writer);
xmlwriter_write_cdata($writer, '<') && xmlwriter_start_cdata($writer) && xmlwriter_end_cdata($writer);
xmlwriter_write_raw($writer, '<raw/>');
xmlwriter_end_element($writer);
xmlwriter_end_document($writer);
xmlwriter_write_dtd($writer, 'second', null, 'second.dtd');
echo xmlwriter_output_memory($writer);
--EXPECT--
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE root [
..<!ELEMENT root ANY>
..<!ATTLIST root a CDATA #IMPLIED>
..<!ENTITY e "value">
..<!ELEMENT a EMPTY>
..<!ATTLIST a b ID #IMPLIED>
..<!ENTITY f "other">
]>
<p:root a="&lt;&quot;" q:b="1" c="" p:d="" xmlns:q="urn:q" xmlns:p="urn:p">
..<text>&amp;</text>
..<empty xmlns="urn:e"/>
..<full></full>
..<!--c-->
..<!---->
<?t d?>
<?u?>
<![CDATA[<]]><![CDATA[]]><raw/></p:root>
<!DOCTYPE second
SYSTEM "second.dtd">
