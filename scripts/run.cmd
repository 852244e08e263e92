@echo off
rem scripts/run for Windows, where a script has no first line that names its interpreter.
setlocal
set "LAUNCHER=python"
where /q py && set "LAUNCHER=py -3"
%LAUNCHER% "%~dp0run" %*
exit /b %ERRORLEVEL%
