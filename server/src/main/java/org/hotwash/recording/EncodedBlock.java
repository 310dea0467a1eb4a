package org.hotwash.recording;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

/** A block with its gzipped content. */
record EncodedBlock(@JsonUnwrapped Manifest.Block block, byte[] data) {}
