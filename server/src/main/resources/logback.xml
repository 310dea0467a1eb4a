<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <!-- Control characters become spaces, so that users' text cannot forge a line. -->
      <pattern>%d{yyyy-MM-dd HH:mm:ss} %-5level %replace(%msg){'\p{Cc}', ' '}%n</pattern>
    </encoder>
  </appender>
  <!-- These two log request paths, which may hold the ingest key. WebServer reports their failures. -->
  <logger name="io.javalin" level="OFF"/>
  <logger name="org.eclipse.jetty" level="ERROR"/>
  <logger name="org.flywaydb" level="OFF"/>
  <logger name="com.zaxxer.hikari" level="OFF"/>
  <root level="INFO">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
