@echo off
rem Runs Kindred from any directory. In a checkout it first builds the jar, if that is missing.
rem JAVA_HOME chooses the Java, and KINDRED_JAVA_OPTS adds JVM options such as -Xmx8g.
rem Nothing here is in parentheses, which a path such as "Program Files (x86)" would close.
setlocal DisableDelayedExpansion

set "kindred_java="
if defined JAVA_HOME goto java_home
for %%j in (java.exe) do set "kindred_java=%%~$PATH:j"
if defined kindred_java goto jar
>&2 echo kindred: needs Java 17 or later; put it on the PATH, or set JAVA_HOME
exit /b 2

:java_home
set "kindred_java=%JAVA_HOME:"=%\bin\java.exe"
if exist "%kindred_java%" goto jar
>&2 echo kindred: needs Java 17 or later, but JAVA_HOME has no bin\java.exe
exit /b 2

:jar
set "kindred_jar=%~dp0lib\kindred.jar"
if exist "%~dp0pom.xml" set "kindred_jar=%~dp0target\kindred.jar"
if exist "%kindred_jar%" goto run
if exist "%~dp0pom.xml" goto build
>&2 echo kindred: "%kindred_jar%" is missing
exit /b 2

:build
>&2 echo kindred: building "%kindred_jar%"
pushd "%~dp0"
call mvn -B -q -Dquick -Dmaven.test.skip package <nul >&2
popd
if exist "%kindred_jar%" goto run
>&2 echo kindred: building needs Maven, and JDK 17 or later
exit /b 2

:run
set "kindred_options=-Xmx2g -XX:FreqInlineSize=120 -XX:InlineSmallCode=1000"
rem Atoms are interned strings, and the JVM's table of those grows too late for a large file.
set "kindred_options=%kindred_options% -XX:StringTableSize=1048576"
rem The JVM refuses a second collector.
set kindred_asked=x %KINDRED_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%
set "kindred_asked=%kindred_asked:"=%"
if "%kindred_asked:+Use=%"=="%kindred_asked%" set "kindred_options=%kindred_options% -XX:+UseParallelGC"
rem Most runs of these commands are short, so a method must be ten times as hot as usual to be optimised.
set "kindred_late=-XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000"
if "%~1"=="induce" set "kindred_options=%kindred_options% %kindred_late%"
if "%~1"=="transfer" set "kindred_options=%kindred_options% %kindred_late%"
rem So must a loop of a transfer, which also gains more from reusing a small young generation than from growing it.
if "%~1"=="transfer" set "kindred_options=%kindred_options% -XX:Tier4BackEdgeThreshold=400000 -XX:MaxNewSize=160m -XX:MaxTenuringThreshold=1"
"%kindred_java%" %kindred_options% %KINDRED_JAVA_OPTS% -jar "%kindred_jar%" %*
exit /b %ERRORLEVEL%
