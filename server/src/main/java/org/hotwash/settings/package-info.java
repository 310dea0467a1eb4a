/** Every setting, declared once, and read from a flag, the environment or a config file. */
package org.hotwash.settings;
