/** CronJobs and operators' resources, in manifests, Kustomize overlays and Helm charts. */
@NullMarked
package dev.cronvet.scanners.kubernetes;

import org.jspecify.annotations.NullMarked;
