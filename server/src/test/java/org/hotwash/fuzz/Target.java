package org.hotwash.fuzz;

import java.nio.file.Path;
import java.util.List;

/**
 * One parser under test. Whatever {@link #accepts} throws is a finding, and so is a hang or running out of memory. A
 * target lies in its parser's package, and catches only the refusal that the parser declares.
 */
public interface Target {
    /** Inputs that it accepts. */
    List<byte[]> seeds(Path scratch) throws Exception;

    /** False if the parser refuses the input. The folder is empty. */
    boolean accepts(byte[] input, Path scratch) throws Exception;
}
