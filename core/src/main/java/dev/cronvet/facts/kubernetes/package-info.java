/** What only Kubernetes manifests and Helm charts say. */
@NullMarked
package dev.cronvet.facts.kubernetes;

import org.jspecify.annotations.NullMarked;
