@echo off
rem Starts MapReduce Twins, as libexec\launch.sh does. It writes nothing where it is installed.
setlocal DisableDelayedExpansion
for %%F in ("%~dp0..") do set "TWINS=%%~fF"
set "JAR=%TWINS%\libexec\mapreduce-twins.jar"
set OPTIONS="@%TWINS%\libexec\jvm.options" "-Dmrtwins.inputs=%TWINS%\inputs"

for %%F in (java.exe) do set "JAVA=%%~$PATH:F"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not exist "%JAVA%" goto missing

rem A class-data archive suits one Java and one build in one place.
for %%F in ("%JAVA%") do set "KEY=%%~fF%%~tF"
for %%F in ("%JAR%") do set "KEY=%KEY%%TWINS%%%~zF"
set "KEY=%KEY:\=%"
set "KEY=%KEY:/=%"
set "KEY=%KEY::=%"
set "ARCHIVES=%LOCALAPPDATA%\mrtwins\classes"
set "ARCHIVE=%ARCHIVES%\%KEY%.jsa"
if not defined LOCALAPPDATA set "ARCHIVE=%JAR%\none"
if exist "%ARCHIVE%" goto start

rem This option came with Java 17.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version <nul >nul 2>&1
if errorlevel 1 goto old
if not defined LOCALAPPDATA goto start
mkdir "%ARCHIVES%" >nul 2>&1
if not exist "%ARCHIVES%" goto start
set "DRAFT=%ARCHIVES%\%RANDOM%%TIME:~-2%.draft"
"%JAVA%" %OPTIONS% "-XX:DumpLoadedClassList=%DRAFT%.list" -cp "%JAR%" mrtwins.cli.Training <nul >nul 2>&1
"%JAVA%" %OPTIONS% -Xshare:dump "-XX:SharedClassListFile=%DRAFT%.list" "-XX:SharedArchiveFile=%DRAFT%" -cp "%JAR%" <nul >nul 2>&1
del /f "%DRAFT%.list" >nul 2>&1
move /y "%DRAFT%" "%ARCHIVE%" >nul 2>&1
if exist "%DRAFT%" del /f "%DRAFT%" >nul 2>&1

:start
if exist "%ARCHIVE%" set OPTIONS=%OPTIONS% "-XX:SharedArchiveFile=%ARCHIVE%"
"%JAVA%" %OPTIONS% %JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:missing
echo mrtwins: Java was not found. Install JDK 17 or newer, or point JAVA_HOME at one. 1>&2
exit /b 1

:old
echo mrtwins: "%JAVA%" is too old or does not start. Install JDK 17 or newer, or point JAVA_HOME at one. 1>&2
exit /b 1
