<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>shop</groupId>
  <artifactId>worker</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
</project>
