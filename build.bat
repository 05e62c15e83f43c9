@echo off
rem Builds build\windows\kazik.exe with MSVC or MinGW, whichever is there. Needs nothing else.
rem Every path given to a tool is relative, so the folder may have any name.
setlocal EnableExtensions DisableDelayedExpansion
set "ACTION=%~1"
if "%ACTION%"=="" set "ACTION=build"
if /i "%ACTION%"=="build" goto :begin
if /i "%ACTION%"=="run" goto :begin
if /i "%ACTION%"=="test" goto :begin
echo Usage: build.bat              build build\windows\kazik.exe
echo        build.bat run [FLAGS]  build and play
echo        build.bat test         build, run the unit tests and play a script
exit /b 2

:begin
pushd "%~dp0"
set "ROOT=%CD%\"
set "OUT=build\windows"
set "WORK=build\windows\objects"
call :build
if errorlevel 1 goto :failed
if /i "%ACTION%"=="test" call :test
if errorlevel 1 goto :failed
popd
if /i not "%ACTION%"=="run" exit /b 0

rem The flags go on untouched, with their paths still relative to the caller's folder.
set "FLAGS=%*"
"%ROOT%%OUT%\kazik.exe" %FLAGS:~3%
exit /b %ERRORLEVEL%

:failed
popd
rem After a double click the window would vanish before the message could be read.
if "%~1"=="" if not defined CI pause
exit /b 1

rem ---- Finding a compiler. Sets COMPILER to msvc or gcc.

:find_compiler
set "COMPILER="
call :try_on_path cl.exe msvc
if not defined COMPILER call :try_visual_studio
if not defined COMPILER call :try_on_path gcc.exe gcc
for %%D in ("%SystemDrive%\msys64\ucrt64" "%SystemDrive%\msys64\mingw64" "%SystemDrive%\mingw64") do (
    if not defined COMPILER call :try_mingw_in %%D
)
for /d %%D in ("%LOCALAPPDATA%\Microsoft\WinGet\Packages\BrechtSanders.WinLibs*") do (
    if not defined COMPILER call :try_mingw_in "%%~D\mingw64"
)
exit /b 0

:try_on_path
for %%P in (%1) do if not "%%~$PATH:P"=="" set "COMPILER=%2"
exit /b 0

:try_mingw_in
if not exist "%~1\bin\gcc.exe" exit /b 0
set "PATH=%~1\bin;%PATH%"
set "COMPILER=gcc"
exit /b 0

rem C11 needs Visual Studio 2019 16.8 or later.
:try_visual_studio
set "VSWHERE=%ProgramFiles(x86)%\Microsoft Visual Studio\Installer\vswhere.exe"
if not exist "%VSWHERE%" exit /b 0
"%VSWHERE%" -latest -products * -version 16.8 -property installationPath ^
    -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 >%WORK%\studio.txt
set "STUDIO="
set /p STUDIO=<%WORK%\studio.txt
if not defined STUDIO exit /b 0
call "%STUDIO%\VC\Auxiliary\Build\vcvars64.bat" >nul
cd /d "%ROOT%"
call :try_on_path cl.exe msvc
exit /b 0

:offer_compiler
echo No C compiler was found.
set "ANSWER="
set /p "ANSWER=Install the free MinGW-w64 compiler with winget now? [y/N] "
if /i "%ANSWER%"=="y" winget install --exact --id BrechtSanders.WinLibs.POSIX.UCRT --source winget
call :find_compiler
if defined COMPILER exit /b 0
echo.
echo Install Visual Studio's "Desktop development with C++", or unpack MinGW-w64 into
echo %SystemDrive%\mingw64, and run build.bat again.
exit /b 1

rem ---- Building.

:build
rem Never rmdir /s: given the very long path that a test leaves here, Wine's empties the checkout.
if not exist %WORK% mkdir %WORK%
del /q %WORK%\* 2>nul
call :find_compiler
if not defined COMPILER call :offer_compiler
if not defined COMPILER exit /b 1
echo Building with %COMPILER%...
call :set_up_%COMPILER%

set "FAILED="
call :for_each_file src *.c add_source
if defined FAILED exit /b 1

rem Resource 1 lists the assets' paths and the files follow in that order, as embed.cmake has it.
set "NUMBER=1"
>%WORK%\assets.rc echo 1 RCDATA "%WORK:\=/%/assets.txt"
call :for_each_file assets * add_asset
>>%WORK%\assets.rc echo #include "src/platform/win32/kazik.rc"
call :resources_%COMPILER%
if errorlevel 1 exit /b 1

call :link_%COMPILER% src\platform\win32\main.c %OUT%\kazik.exe windows
if errorlevel 1 exit /b 1
echo Built %OUT%\kazik.exe
exit /b 0

rem Takes a folder, a pattern and a label, and calls the label with RELATIVE set to each file's
rem path. `for /r` would give absolute paths.
:for_each_file
for %%F in (%1\%2) do call :visit_file "%%F" %3
for /d %%D in (%1\*) do call :for_each_file %%D %2 %3
exit /b 0

:visit_file
set "RELATIVE=%~1"
set "RELATIVE=%RELATIVE:\=/%"
if not defined FAILED call :%2
exit /b 0

:add_source
if "%RELATIVE:~0,19%"=="src/platform/posix/" exit /b 0
if "%RELATIVE%"=="src/platform/win32/main.c" exit /b 0
set "EXTRA="
if "%RELATIVE:~-8%"=="_plain.c" set "EXTRA=%KERNEL_FLAGS%"
if "%RELATIVE:~-7%"=="_sse2.c" set "EXTRA=%KERNEL_FLAGS%"
if "%RELATIVE:~-7%"=="_avx2.c" if not defined AVX2_FLAGS exit /b 0
if "%RELATIVE:~-7%"=="_avx2.c" set "EXTRA=%KERNEL_FLAGS% %AVX2_FLAGS%"
set "OBJECT=%WORK:\=/%/%RELATIVE:/=.%.obj"
%COMPILE% %EXTRA% -c %RELATIVE% %OBJECT_FLAG%%OBJECT%
if errorlevel 1 set "FAILED=1"
>>%WORK%\objects.txt echo %OBJECT%
exit /b 0

:add_asset
if "%RELATIVE:~0,14%%RELATIVE:~-11%"=="assets/people/anchors.txt" exit /b 0
set /a NUMBER+=1
>>%WORK%\assets.txt echo %RELATIVE:~7%
>>%WORK%\assets.rc echo %NUMBER% RCDATA "%RELATIVE%"
exit /b 0

rem ---- MinGW.

:set_up_gcc
rem Old MinGW headers give the standard PRId64 only after stdio.h.
set "COMPILE=gcc @tools/compile/gcc.flags -O2 -Isrc -include stdio.h"
set "OBJECT_FLAG=-o"
set "KERNEL_FLAGS=-O3"
rem An empty object hides GCC's own manifest, which it cannot link from a path with a space.
>%WORK%\empty.c echo typedef int nothing;
gcc -c %WORK%\empty.c -o %WORK%\default-manifest.o
rem GCC spills AVX registers to a stack that Windows aligns to 16 bytes only (GCC bug 54412).
set "AVX2_FLAGS=-mavx2 -Wa,-muse-unaligned-vector-move"
>%WORK%\probe.c echo int needs_64_bits[sizeof(void *) - 7];
gcc %AVX2_FLAGS% -c %WORK%\probe.c -o %WORK%\probe.obj >nul 2>nul
if errorlevel 1 set "AVX2_FLAGS="
if defined AVX2_FLAGS exit /b 0
echo This compiler cannot build the AVX2 kernels safely, so the game will draw more slowly.
set "COMPILE=%COMPILE% -DKAZIK_NO_AVX2"
exit /b 0

rem The preprocessor is named because windres cannot start one whose full path has a space.
:resources_gcc
windres --use-temp-file --preprocessor=gcc --preprocessor-arg=-E --preprocessor-arg=-xc ^
    -DRC_INVOKED -I . -I src/platform/win32 %WORK%\assets.rc -O coff -o %WORK%\resources.res
exit /b %ERRORLEVEL%

rem Takes the main source, the program and its subsystem.
:link_gcc
%COMPILE% %1 @%WORK%\objects.txt %WORK%\resources.res -o %2 -m%3 -static -s -B%WORK%/ ^
    -luser32 -lgdi32 -lwinmm -lshell32 -ladvapi32 -ldwmapi
exit /b %ERRORLEVEL%

rem ---- MSVC.

:set_up_msvc
set "COMPILE=cl /nologo @tools\compile\msvc.flags /O2 /MT /Isrc"
set "OBJECT_FLAG=/Fo"
set "KERNEL_FLAGS="
set "AVX2_FLAGS=/arch:AVX2"
exit /b 0

:resources_msvc
rc /nologo /i . /i src\platform\win32 /fo %WORK%\resources.res %WORK%\assets.rc
exit /b %ERRORLEVEL%

:link_msvc
%COMPILE% %1 @%WORK%\objects.txt %WORK%\resources.res /Fo%WORK%\ /Fe%2 /link /SUBSYSTEM:%3 ^
    /MANIFEST:NO user32.lib gdi32.lib winmm.lib shell32.lib advapi32.lib dwmapi.lib
exit /b %ERRORLEVEL%

rem ---- Testing. Each unit test's program counts as one, and so does each script. Each step has
rem its own log: one that has just been used may still be open, and the step would then be skipped.

:test
set "PASSED=0"
set "FAILED=0"
for %%F in (tests\unit\test_*.c) do call :run_unit_test %%~nF
for %%F in (tests\scripts\*.txt) do call :run_script %%~nF
echo %PASSED% passed, %FAILED% failed
exit /b %FAILED%

:run_unit_test
call :link_%COMPILER% tests\unit\%1.c %WORK%\test.exe console >%WORK%\%1.link.log 2>&1
if errorlevel 1 goto :link_failed
%WORK%\test.exe >%WORK%\%1.log 2>&1
call :count %1 %ERRORLEVEL%
exit /b 0

:link_failed
call :count %1.link 1
exit /b 0

:run_script
%OUT%\kazik.exe --script tests\scripts\%1.txt >%WORK%\%1.log 2>&1
call :count %1 %ERRORLEVEL%
exit /b 0

:count
if "%2"=="0" set /a PASSED+=1
if "%2"=="0" exit /b 0
set /a FAILED+=1
echo FAILED %1
type %WORK%\%1.log
exit /b 0
