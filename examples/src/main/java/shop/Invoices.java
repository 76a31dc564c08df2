package shop;

import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
class Invoices {
  // Weekdays at 08:00
  @Scheduled(cron = "${invoices.cron}", zone = "Europe/Berlin")
  void send() {}
}
