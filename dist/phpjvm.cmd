@echo off
rem Starts phpjvm from an unpacked archive.
rem JAVA_HOME chooses the JVM, and PHPJVM_JAVA_OPTIONS adds to its options.
setlocal
set "PHPJVM_JAVA=java"
if defined JAVA_HOME set "PHPJVM_JAVA=%JAVA_HOME%\bin\java"
"%PHPJVM_JAVA%" -XX:+UseSerialGC -XX:-UsePerfData "-Dphpjvm.binary=%~f0" %PHPJVM_JAVA_OPTIONS% -jar "%~dp0..\lib\phpjvm.jar" %*
exit /b %ERRORLEVEL%
