package dev.cronvet.model;

/** Something that a scanner saw, as a typed value for rules to judge. */
public interface Fact {}
