#!/bin/sh
# Root reads any folder. Without these two capabilities, file permissions bind it like anyone else.
exec setpriv --bounding-set=-dac_override,-dac_read_search "$XUN_BROWSER" "$@"
