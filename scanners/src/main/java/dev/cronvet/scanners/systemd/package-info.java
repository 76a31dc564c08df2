/** Reads systemd's timer units and their drop-ins. */
@NullMarked
package dev.cronvet.scanners.systemd;

import org.jspecify.annotations.NullMarked;
