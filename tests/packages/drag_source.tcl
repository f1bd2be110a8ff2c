# A window to drag a file from, as a file manager is. Usage: wish drag_source.tcl FILE
package require tkdnd
wm title . "drag source"
wm geometry . 100x60+0+0
pack [label .file -text file] -fill both -expand 1
tkdnd::drag_source register .file DND_Files
bind .file <<DragInitCmd>> {list copy DND_Files [list [lindex $argv 0]]}
