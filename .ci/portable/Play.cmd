@echo off
if not exist "%~dp0python\python.exe" goto packed
rem Its own window, so that Ctrl-C does not bring the question "Terminate batch job?".
start "dorehami" "%~dp0python\python.exe" "%~dp0python\play.py"
exit /b

:packed
echo First right-click the zip and choose "Extract All". Then open Play in the new folder.
echo Aval rooye file-e zip rast-click konid va "Extract All" ra bezanid. Ba'd Play ra baz konid.
pause
