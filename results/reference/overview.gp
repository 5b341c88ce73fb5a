# From pivot, which does not replace this file once it is edited: 1053971ca8a81305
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
0.662222 212.66      199.78      216.95
1.66222  244.3       216.2       258.88
2.66222  466.07      399.39      619.38
3.66222  2056.01     1855.83     2076.95
4.66222  8148.6      7879.06     8194.47
5.66222  4145.15     4121.39     4243.92
6.66222  7807.77     7530.89     7907.76
7.66222  1257.27     1233.01     1308.95
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
0.746667 217.62      205.27      226.26
1.74667  235.39      216.34      258.32
2.74667  447.67      378.78      518.81
3.74667  1831.2      1722.89     1879.33
4.74667  7651.39     7297.47     8064.03
5.74667  9916.39     9761.76     10171.6
6.74667  59998.1     54712.3     71223.5
7.74667  65403.2     59533.8     72131
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
0.831111 12622.9     12474.4     12938
1.83111  11622       11493.6     11907.3
2.83111  10592       10456.1     10676.4
3.83111  9329.32     9265.69     9596.56
4.83111  7889.64     7693.06     8104.33
5.83111  4055.48     3955.64     4333.6
6.83111  15606.4     14621.8     22604.1
7.83111  23130.7     22801.4     23467.6
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
0.915556 7230.61     7157.23     7294.81
1.91556  7449.49     7431.13     7469.78
2.91556  8091.27     8029.58     8181.83
3.91556  9304.35     9254.91     9432.59
4.91556  11618.1     11527.6     11759.2
5.91556  6878.61     6664.13     7270.43
6.91556  30703.2     29667.9     31752
7.91556  43582.1     43348       43768.9
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
1        1452.18     1392.98     1682.7
2        2451.13     2059.79     3029.61
3        16937.8     14299.2     25763.8
4        54377.3     51301.1     58084
5        89196.2     79387.8     93975.8
6        39370.5     38024.2     40530.9
7        96835.4     93739.2     102662
8        59467.3     58712.5     60109.8
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
1.08444  146393      145597      147446
2.08444  337219      335527      345936
3.08444  410719      399500      427892
4.08444  394506      388072      401236
5.08444  337705      335609      342840
6.08444  32981.2     32347.6     33770.8
7.08444  7702.58     7569.08     7760.9
8.08444  1197.44     1166.28     1224.6
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
1.16889  83921.6     75819       84864
2.16889  232117      229587      235481
3.16889  240337      238620      260304
4.16889  191794      188254      196642
5.16889  126162      123768      137239
6.16889  44250.7     42419.5     45375
7.16889  80401.3     75939.1     88688.2
8.16889  40645.6     37994.9     41398.7
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
1.25333  82181.9     81885.4     82727.7
2.25333  222201      218843      225378
3.25333  270360      263222      291059
4.25333  248755      242766      250429
5.25333  187430      182322      204458
6.25333  45672.8     43988.1     47946.9
7.25333  105659      101500      110039
8.25333  40295.4     38802.8     44062.9
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
1.33778  131005      130593      131645
2.33778  239765      237028      242598
3.33778  283581      276598      290152
4.33778  254681      253096      255605
5.33778  193873      189899      200083
6.33778  46504.4     45477.2     48024.4
7.33778  114320      108808      119249
8.33778  56539.5     56361.2     57013.2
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
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.946 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.924 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.2293, screen 0.9357, screen 0.1738, screen 0.8992
set logscale x
set xrange [127.83 : 6.6875e+05]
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
