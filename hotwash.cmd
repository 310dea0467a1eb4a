@echo off
rem Runs Hotwash: the jar beside this file or, in a checkout, one that it builds if there is none.
rem After updating a checkout, delete server\target. docs\reference\settings.md has the variables.
setlocal DisableDelayedExpansion
rem The short name where there is one, since Java 17 cannot read an argument that is outside the system's code page.
set "HERE=%~sdp0"
set "JAR=%HERE%hotwash.jar"
set "OPTIONS=%HERE%jvm.options"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java"
set "COMMAND=%~1"
set "CHOSEN="
set "STATUS=1"

if not exist "%HERE%server\pom.xml" goto check
set "JAR=%HERE%server\target\hotwash.jar"
set "OPTIONS=%HERE%server\jvm.options"
if exist "%JAR%" goto check
where mvn >nul 2>nul && where npm >nul 2>nul
if errorlevel 1 goto no_tools
echo Building Hotwash, which takes a minute the first time 1>&2
call mvn -B -q -f "%~dp0server\pom.xml" "-Dmaven.test.skip=true" package 1>&2
if errorlevel 1 goto end

:check
if not exist "%JAR%" goto no_jar
rem Unlike -version, this starts no JVM. It prints: openjdk full version "17.0.15+6"
set "VERSION="
for /f "tokens=2,4" %%a in ('call "%JAVA%" -fullversion 2^>^&1') do if "%%a"=="full" set "VERSION=%%~b"
if not defined VERSION goto no_java
for /f "delims=.+-" %%a in ("%VERSION%") do if %%a LSS 17 goto old_java
if defined COMMAND goto run

rem A double click gives no arguments.
echo Hotwash
echo   S  Serve: record missions, and show them at http://localhost:8080
echo   D  Demo: watch a simulated operation
echo   H  Help: list the commands
choice /c:SDH
set "ANSWER=%ERRORLEVEL%"
set "CHOSEN=--help"
if "%ANSWER%"=="1" set "CHOSEN=serve"
if "%ANSWER%"=="2" set "CHOSEN=demo"
set "COMMAND=%CHOSEN%"
rem The data folder and hotwash.conf then lie beside this file.
cd /d "%~dp0"

:run
rem An archive of parsed classes speeds up each start. It fits only this jar on this Java, so its name says which.
set "SHARING="
if "%HOTWASH_CLASS_CACHE%"=="off" goto start
if not defined LOCALAPPDATA goto start
for %%f in ("%JAR%") do set "KEY=%VERSION%-%%~zf-%%~tf-%%~dpf"
set "KEY=%KEY:\=-%"
set "KEY=%KEY:/=-%"
set "KEY=%KEY::=-%"
set "KEY=%KEY: =-%"
for %%f in ("%LOCALAPPDATA%") do set "ARCHIVE=%%~sf\hotwash\classes\%KEY%.jsa"
if exist "%ARCHIVE%" goto share
set MAKE="%JAVA%" -XX:+UseSerialGC -cp "%JAR%" org.hotwash.launcher.ClassCache "%ARCHIVE%"
if "%HOTWASH_CLASS_CACHE%"=="now" goto make_now
for %%c in (serve relay logger demo view) do if "%COMMAND%"=="%%c" start "" /b /low %MAKE% <nul >nul 2>nul
goto start

:make_now
%MAKE% <nul >nul 2>nul
if not exist "%ARCHIVE%" goto start

:share
set SHARING="-XX:SharedArchiveFile=%ARCHIVE%" -Xlog:cds=off

:start
"%JAVA%" "@%OPTIONS%" %SHARING% %HOTWASH_JAVA_OPTS% -jar "%JAR%" %CHOSEN% %*
set "STATUS=%ERRORLEVEL%"
goto end

:no_tools
echo Building Hotwash needs JDK 17 or later, Maven, and Node 20.19 or later on the PATH. 1>&2
goto end

:no_jar
echo There is no hotwash.jar beside this file. Extract the whole archive first. 1>&2
goto end

:no_java
echo Hotwash needs Java 17 or later, and cannot run "%JAVA%". 1>&2
goto remedy

:old_java
echo Hotwash needs Java 17 or later, but "%JAVA%" is version %VERSION%. 1>&2

:remedy
echo Install it, such as from https://adoptium.net, or set JAVA_HOME to its folder. 1>&2

:end
rem After a double click, the window would close before anyone had read it.
if "%~1"=="" pause
exit /b %STATUS%
