package dev.cronvet.scanners;

import dev.cronvet.scanners.azure.FunctionJsonScanner;
import dev.cronvet.scanners.jvm.CodeScanner;
import dev.cronvet.scanners.jvm.XmlScanner;
import java.util.List;

final class JvmScanners {
  static final List<Scanner> ALL =
      List.of(new CodeScanner(), new XmlScanner(), new FunctionJsonScanner());

  private JvmScanners() {}
}
