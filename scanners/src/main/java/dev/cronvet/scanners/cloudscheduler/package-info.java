/** Google Cloud Scheduler's jobs, as Terraform declares them. */
@NullMarked
package dev.cronvet.scanners.cloudscheduler;

import org.jspecify.annotations.NullMarked;
