/** Rules about CronJobs and Helm charts. */
@NullMarked
package dev.cronvet.rules.kubernetes;

import org.jspecify.annotations.NullMarked;
