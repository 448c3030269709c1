@echo off
rem Runs GLAD from its distribution. JAVA_HOME picks the JDK; GLAD_JAVA_OPTS adds JVM options.
setlocal
set "GLAD_HOME=%~dp0.."
set "CLASSPATH="
set "GLAD_JAVA=java"
if defined JAVA_HOME set "GLAD_JAVA=%JAVA_HOME%\bin\java"
"%GLAD_JAVA%" -XX:+UseParallelGC -XX:FreqInlineSize=100 -XX:InlineSmallCode=800 -XX:MaxRAMPercentage=70 "-Dglad.home=%GLAD_HOME%" %GLAD_JAVA_OPTS% --enable-native-access=glad.runtime,duckdb.jdbc --module-path "%GLAD_HOME%\lib" --module glad.cli/glad.cli.Main %*
exit /b %ERRORLEVEL%
