# From pivot, which does not replace this file once it is edited: c6f62ca6e3a05e99
# To draw the plot again, run: gnuplot overview.gp
reset
set encoding utf8
set terminal svg size 560,794 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'overview.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,4.963in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'overview.pdf'
# set terminal pngcairo size 1120,1588 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'overview.png'

# The columns: the row of the picture; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
0.662222 524.17      515.97      530.77
1.66222  577.33      537.44      582.5
2.66222  1039.46     921.16      1187.06
3.66222  3559.77     3423.09     3683.38
4.66222  11079.1     10958.6     11409
5.66222  7845.76     7694.64     10278
6.66222  10073.2     9885        10189.5
7.66222  2047.36     2035.17     2102.58
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
0.746667 521.46      515.3       551.86
1.74667  571.23      539.94      587.11
2.74667  1034.31     909.94      1185.5
3.74667  3379.5      3249.21     3487.86
4.74667  17315.8     15163       19825.4
5.74667  22067.4     18943       23696
6.74667  254107      242997      271715
7.74667  332347      331014      332965
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
0.831111 15219.3     15078       15425.9
1.83111  14255.7     14111.3     14626.6
2.83111  13151       13053.6     13354.9
3.83111  11968.3     11945.1     12268.2
4.83111  10922.3     10714.1     10977.8
5.83111  7637.87     7509.07     7931.59
6.83111  27212.5     26226.5     27419.9
7.83111  55105.4     54833.1     55685.9
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
0.915556 12024       11939.8     12480.7
1.91556  12434       12400.1     12663.8
2.91556  13444.4     13409.9     13773.2
3.91556  15058.5     14897.9     15214.2
4.91556  18954.3     18549.4     19052.8
5.91556  15862.9     15358.8     16081.7
6.91556  56292.6     54764.5     57091
7.91556  130152      129429      130790
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
1        2572.57     2562.46     2610.07
2        3395.63     3290.54     4192.5
3        16816       14204.1     23453.9
4        56891       53643.2     57428.9
5        89606.2     83350.7     95725.6
6        41575.6     40662.4     42387.5
7        103920      101529      107027
8        79068.7     78775.3     79443.7
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
1.08444  147618      147182      148111
2.08444  337897      334136      341611
3.08444  399816      394008      404088
4.08444  394525      390959      398354
5.08444  338440      331880      341216
6.08444  34462.4     33553.8     35335.8
7.08444  9947.72     9701.77     10142.4
8.08444  1984.64     1960.69     1995.9
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
1.16889  81646.6     76406.7     87076
2.16889  233506      231244      235197
3.16889  238671      236506      241128
4.16889  190189      188777      195436
5.16889  126036      124877      131425
6.16889  45608.9     43696       47119.9
7.16889  85413.8     82711.6     90165.3
8.16889  59558.9     56301       60765.1
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
1.25333  82833.5     82684.3     82942.8
2.25333  223949      216931      233563
3.25333  265483      257670      285603
4.25333  248539      241943      251095
5.25333  189007      186440      189997
6.25333  46568.5     46053.9     48529
7.25333  112564      109359      116575
8.25333  62104.6     59129.5     63366.5
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
1.33778  130772      130373      131289
2.33778  240255      239480      242461
3.33778  271646      270766      272652
4.33778  256121      255317      262297
5.33778  191738      188482      197453
6.33778  47830       46572.5     48703.1
7.33778  117932      116440      122628
8.33778  77275.7     77138.6     77601.9
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set label 'Time per board at 100×100' noenhanced at screen 0.021, 0.974 font ',18' textcolor rgb text_colour
set label 'warm mode, with the route; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.946 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.924 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.2293, screen 0.9357, screen 0.1738, screen 0.8992
set logscale x
set xrange [343.23 : 6.0667e+05]
set xtics ('1 µs' 1000, '10 µs' 10000, '100 µs' 100000)
set yrange [8.5 : 0.5]
unset ytics
set border 1
set label 'time per board, further left is faster' noenhanced at graph 0.5, screen 0.121 center textcolor rgb faint
set label 'open' noenhanced at screen 0.021, first 1 textcolor rgb text_colour
set object rectangle from screen 0, first 0.52 to screen 1.000, first 1.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'uniform:0.10' noenhanced at screen 0.021, first 2 textcolor rgb text_colour
set label 'uniform:0.20' noenhanced at screen 0.021, first 3 textcolor rgb text_colour
set object rectangle from screen 0, first 2.52 to screen 1.000, first 3.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'uniform:0.25' noenhanced at screen 0.021, first 4 textcolor rgb text_colour
set label 'scatter:0.30' noenhanced at screen 0.021, first 5 textcolor rgb text_colour
set object rectangle from screen 0, first 4.52 to screen 1.000, first 5.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'scatter:0.40' noenhanced at screen 0.021, first 6 textcolor rgb text_colour
set label 'maze' noenhanced at screen 0.021, first 7 textcolor rgb text_colour
set object rectangle from screen 0, first 6.52 to screen 1.000, first 7.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'serpentine' noenhanced at screen 0.021, first 8 textcolor rgb text_colour
plot $line9 using 2:1:3:4 with xerrorbars linestyle 9 dashtype solid notitle, \
     $line8 using 2:1:3:4 with xerrorbars linestyle 8 dashtype solid notitle, \
     $line7 using 2:1:3:4 with xerrorbars linestyle 7 dashtype solid notitle, \
     $line6 using 2:1:3:4 with xerrorbars linestyle 6 dashtype solid notitle, \
     $line5 using 2:1:3:4 with xerrorbars linestyle 5 dashtype solid notitle, \
     $line4 using 2:1:3:4 with xerrorbars linestyle 4 dashtype solid notitle, \
     $line3 using 2:1:3:4 with xerrorbars linestyle 3 dashtype solid notitle, \
     $line2 using 2:1:3:4 with xerrorbars linestyle 2 dashtype solid notitle, \
     $line1 using 2:1:3:4 with xerrorbars linestyle 1 dashtype solid notitle, \
     keyentry with points linestyle 1 title name1 at screen 0.096, 0.081, \
     keyentry with points linestyle 2 title name2 at screen 0.096, 0.053, \
     keyentry with points linestyle 3 title name3 at screen 0.096, 0.025, \
     keyentry with points linestyle 4 title name4 at screen 0.415, 0.081, \
     keyentry with points linestyle 5 title name5 at screen 0.415, 0.053, \
     keyentry with points linestyle 6 title name6 at screen 0.415, 0.025, \
     keyentry with points linestyle 7 title name7 at screen 0.735, 0.081, \
     keyentry with points linestyle 8 title name8 at screen 0.735, 0.053, \
     keyentry with points linestyle 9 title name9 at screen 0.735, 0.025
unset output
