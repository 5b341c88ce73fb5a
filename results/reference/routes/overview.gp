# From pivot, which does not replace this file once it is edited: 9421cf505d3fb22a
# To draw the plot again, run: gnuplot overview.gp
reset
set encoding utf8
set terminal svg size 560,777 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'overview.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,4.856in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'overview.pdf'
# set terminal pngcairo size 1120,1554 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'overview.png'

# The columns: the row of the picture; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
0.662222 565.63      541.68      581.67
1.66222  631.42      522.97      721.55
2.66222  1103.55     1032.79     1229.8
3.66222  3947.51     3647.81     4028.54
4.66222  11300.7     10916.1     11673.5
5.66222  8080.45     7752.24     8396.89
6.66222  10003.3     9761.79     10376.9
7.66222  2329.75     2187.8      2497.02
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
0.746667 573.66      546.26      671.01
1.74667  630.99      586.68      705.52
2.74667  1123.16     976.91      1187.31
3.74667  3691.68     3507.62     3844.01
4.74667  18792.8     17457.2     21541.2
5.74667  24125.1     20886.4     28430.6
6.74667  238658      232898      243960
7.74667  316244      310731      322261
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
0.831111 15463.5     15173.3     15858.6
1.83111  14546       14145.4     15751
2.83111  13459.8     13041.8     13995
3.83111  12337.7     12090.1     14090.2
4.83111  11358.6     10842.1     11948.2
5.83111  7834.4      7666.73     8024.88
6.83111  27462.1     26680.9     28240.8
7.83111  57241.9     56376.4     60211.9
END

name4 = 'zero-one'
set style line 4 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
0.915556 2843.8      2678.18     2993.65
1.91556  4048.7      3680.82     4373.41
2.91556  15828       14767.9     19435.9
3.91556  46987.9     44911.1     49816.3
4.91556  79833.9     77263       82997.7
5.91556  36089.4     33985       38223
6.91556  90513.7     88339.5     92380.6
7.91556  75839       73674.4     77787.9
END

name5 = 'wavefront'
set style line 5 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
1        15921.4     15790.8     16124.2
2        17079.8     16637.6     17598.7
3        19641.6     19240.1     20822
4        22749.8     22341.1     26506.5
5        28460.9     27802.5     29147.2
6        19399.2     18737.6     20376.4
7        70937.3     69360.3     71506.2
8        128076      125608      141030
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
1.08444  144899      141254      156029
2.08444  289266      286509      292029
3.08444  334260      330188      336929
4.08444  334661      325099      345636
5.08444  288885      283422      292803
6.08444  30921.3     30017.6     31985.8
7.08444  9915.74     9575.32     10345.6
8.08444  2138.03     2074.94     2765.05
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
1.16889  87593.6     83443.2     97979.7
2.16889  201589      196735      204305
3.16889  199284      197282      204968
4.16889  161587      158510      175851
5.16889  106543      105191      111061
6.16889  40024.8     38850.5     40887.6
7.16889  71110.1     69371       74363.9
8.16889  62321.3     60746.9     64128.6
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
1.25333  94426.6     87184.6     98992.8
2.25333  189859      187592      191243
3.25333  218766      216317      221156
4.25333  206013      203256      213620
5.25333  156482      152280      160786
6.25333  40897.2     39255.7     42539.5
7.25333  91267.3     89053.9     96356.6
8.25333  62685.5     60762.7     65828.4
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
1.33778  133588      130305      135619
2.33778  220977      216837      226168
3.33778  240501      237742      243084
4.33778  224377      221193      227655
5.33778  168258      166708      173760
6.33778  43422.2     41862.6     44710.3
7.33778  102468      100950      106652
8.33778  81592       78621.9     91983.9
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

set label 'Time per board at 100×100' noenhanced at screen 0.021, 0.973 font ',18' textcolor rgb text_colour
set label 'warm mode, with the route; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.945 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.2293, screen 0.9357, screen 0.1776, screen 0.9189
set logscale x
set xrange [350.73 : 5.1537e+05]
set xtics ('1 µs' 1000, '10 µs' 10000, '100 µs' 100000)
set yrange [8.5 : 0.5]
unset ytics
set border 1
set label 'time per board, further left is faster' noenhanced at graph 0.5, screen 0.124 center textcolor rgb faint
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
     keyentry with points linestyle 1 title name1 at screen 0.096, 0.083, \
     keyentry with points linestyle 2 title name2 at screen 0.096, 0.054, \
     keyentry with points linestyle 3 title name3 at screen 0.096, 0.026, \
     keyentry with points linestyle 4 title name4 at screen 0.415, 0.083, \
     keyentry with points linestyle 5 title name5 at screen 0.415, 0.054, \
     keyentry with points linestyle 6 title name6 at screen 0.415, 0.026, \
     keyentry with points linestyle 7 title name7 at screen 0.735, 0.083, \
     keyentry with points linestyle 8 title name8 at screen 0.735, 0.054, \
     keyentry with points linestyle 9 title name9 at screen 0.735, 0.026
unset output
