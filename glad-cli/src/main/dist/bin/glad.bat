@echo off
rem Runs GLAD from its distribution. JAVA_HOME picks the JDK; GLAD_JAVA_OPTS adds JVM options.
setlocal
set "GLAD_HOME=%~dp0.."
set "CLASSPATH="
set "GLAD_JAVA=java"
if defined JAVA_HOME set "GLAD_JAVA=%JAVA_HOME%\bin\java"
rem Two collectors cannot be named at once, so ours yields to the user's, or to a file of options.
set "GLAD_COLLECTOR=-XX:+UseParallelGC -XX:NewRatio=7 -XX:MetaspaceSize=128m"
set | findstr /b /i "GLAD_JAVA_OPTS= JAVA_TOOL_OPTIONS= JDK_JAVA_OPTIONS= _JAVA_OPTIONS=" | findstr /r "+Use[A-Za-z0-9]*GC @ XX:Flags= XX:VMOptionsFile=" >nul && set "GLAD_COLLECTOR="
rem An option on the command line would beat one in Java's own variables.
set "GLAD_SHARE=-XX:MaxRAMPercentage=70"
set | findstr /b /i "JAVA_TOOL_OPTIONS= JDK_JAVA_OPTIONS=" | findstr "MaxRAMPercentage= MaxRAMFraction=" >nul && set "GLAD_SHARE="
rem The JVM's own messages go to stdout unless it is told otherwise, and results go there.
set "GLAD_MESSAGES=-Xlog:all=off:stdout -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr"
"%GLAD_JAVA%" %GLAD_MESSAGES% %GLAD_COLLECTOR% "@%GLAD_HOME%\bin\compiler.options" %GLAD_SHARE% "-Dglad.home=%GLAD_HOME%" %GLAD_JAVA_OPTS% --enable-native-access=glad.runtime,duckdb.jdbc,ml.dmlc.xgboost4j --module-path "%GLAD_HOME%\lib" --module glad.cli/glad.cli.Main %*
exit /b %ERRORLEVEL%
