/** Terraform's resources and their literal attributes, for the platforms that it declares. */
@NullMarked
package dev.cronvet.scanners.terraform;

import org.jspecify.annotations.NullMarked;
