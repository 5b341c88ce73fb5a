# Time against commit. The commits go down the picture, oldest first, so that their subjects can be
# read. A point's place is the number of its row.
# Also defined: rows, row[k], row_width, note[k] (a change or a failure), and shade[k]:
# 1 for faster, 2 for slower and 3 for a failure.

left = 20 + 7.2 * row_width
right = 112
width = in_page ? 600 : left + 520 + right + key_width
height = (in_page ? 64 : 140) + 24 * (in_page || rows > key_rows ? rows : key_rows + 1)
eval picture(width, height)
set lmargin at screen left / width
set rmargin at screen (width - right - (in_page ? 0 : key_width)) / (1.0 * width)
if (in_page) {
    set tmargin 0.5
} else {
    set key at screen 1 - key_width / width, graph 1 left top
}
set logscale x
set xrange [value_from : value_to]
set yrange [rows + 0.5 : 0.5]
eval 'set xtics ' . value_tics
unset mxtics
unset ytics
set errorbars 0
set border 1
set grid xtics linestyle 1000
set xlabel quantity offset 0, 0.4 textcolor rgb faint

do for [k = 1:rows] {
    set label row[k] at screen 12.0 / width, first k left textcolor rgb text_colour
    if (note[k] ne '') {
        set object k rectangle from screen 0, first k - 0.46 \
            to graph 1 + right / (width - left - right - (in_page ? 0 : key_width)), first k + 0.46 \
            behind noclip fillcolor rgb word('#4aa3e8 #f08c1e #808080', shade[k]) \
            fillstyle transparent solid 0.2 noborder
        set label note[k] at graph 1, first k offset 1, 0 left textcolor rgb text_colour
    }
}

plot for [i = 1:count] '$marks' . i using 2:1 with points linestyle i pointtype 6 pointsize 2.4 * marker_size notitle, \
     for [i = count:1:-1] '$line' . i using 2:1:3:4 with xerrorlines \
         linestyle i pointsize marker_size notitle, \
     for [i = 1:count] keyentry with linespoints linestyle i pointsize marker_size title name[i]
