@echo off
rem Double-click this: it sets fontgen up on first use, and opens the pad.
setlocal
chcp 65001 >nul
pushd "%~dp0"
if not exist tools\install.py goto unpack
set "found="
rem Windows has a `python` of its own, which only points to the Store, so each is tried.
for %%p in (py python python3) do if not defined found %%p -c "import sys; sys.exit(sys.hexversion < 0x3070000)" <nul >nul 2>&1 && set "found=%%p"
if not defined found goto missing
%found% tools\install.py
if errorlevel 1 goto failed
.venv\Scripts\python.exe -P -m fontgen pad --open %*
if errorlevel 1 goto failed
exit /b 0

:missing
type tools\no-python.txt
:failed
pause
exit /b 1

:unpack
echo Extract the whole ZIP file first, and then double-click this file in the new folder.
echo 请先把整个压缩包解压，再在解压出的文件夹里双击本文件。
goto failed
