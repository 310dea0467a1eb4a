/** Runs checked Enforce Script: the subset that the addon uses, with the semantics that Bohemia documents. */
package org.hotwash.harness.enforce.run;
