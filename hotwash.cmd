@echo off
rem Runs Hotwash, and builds it first if there is no jar. After an update, delete server\target.
rem HOTWASH_JAVA_OPTS adds to the options in server\jvm.options.
setlocal
set "JAR=%~dp0server\target\hotwash.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%JAR%" goto run

where mvn >nul 2>nul && where npm >nul 2>nul
if errorlevel 1 (
    echo Building Hotwash needs JDK 17 or later, Maven, and Node 20.19 or later on the PATH. 1>&2
    exit /b 1
)
echo Building Hotwash, which takes a minute the first time 1>&2
call mvn -B -q -f "%~dp0server\pom.xml" "-Dmaven.test.skip=true" package 1>&2
if errorlevel 1 exit /b 1

:run
"%JAVA%" "@%~dp0server\jvm.options" %HOTWASH_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
