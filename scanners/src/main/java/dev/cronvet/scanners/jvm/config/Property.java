package dev.cronvet.scanners.jvm.config;

import dev.cronvet.text.Literal;

/**
 * One definition in a configuration file.
 *
 * @param key in full, and placed where its last segment is written
 */
record Property(Literal key, Literal value, Environment environment) {}
