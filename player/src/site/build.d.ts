/** Set by the build, so that the offline page leaves out the code that it has no use for. */
declare const IS_OFFLINE_PAGE: boolean;
