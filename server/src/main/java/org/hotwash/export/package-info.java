/** Every file that is made from a recording. {@link org.hotwash.export.ExportFormat} lists them. */
package org.hotwash.export;
