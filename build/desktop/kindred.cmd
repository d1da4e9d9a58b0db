@echo off
rem The desktop app's kindred command, which runs on the Node inside the app.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Kindred.exe" "%~dp0..\app\out\cli\kindred.cjs" %*
exit /b %errorlevel%
