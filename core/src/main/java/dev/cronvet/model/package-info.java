/** What scanners saw and what rules made of it: documents, jobs and findings. */
@NullMarked
package dev.cronvet.model;

import org.jspecify.annotations.NullMarked;
