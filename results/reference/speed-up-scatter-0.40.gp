# From pivot, which does not replace this file once it is edited: c1f7217473b3745d
# To draw the plot again, run: gnuplot speed-up-scatter-0.40.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-scatter-0.40.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-scatter-0.40.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-scatter-0.40.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        6.36364     5.97288     6.50818
7        10.5775     9.17182     11.7961
10       12.5957     9.27991     12.8226
14       19.0126     18.1224     19.8982
20       15.1046     14.6176     15.4947
28       16.9588     16.2239     17.2192
40       8.84615     8.74938     9.19978
56       10.1515     9.78014     10.4373
75       10.4483     10.2252     10.6661
100      11.012      10.6023     11.3114
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        2.76978     2.6096      2.92942
7        3.41176     3.35042     3.5977
10       5.3494      5.0569      5.49524
14       6.55797     6.2652      6.99573
20       6.37809     5.7753      6.71684
28       6.26667     6.05011     6.46394
40       6.02094     5.9489      6.14541
56       6.26168     5.99234     6.49875
75       4.53593     4.44349     4.6971
100      4.60685     4.40733     4.78545
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        4.31373     3.90991     4.56886
7        6.93227     6.24653     7.26662
10       13.875      12.8943     14.3352
14       22.5405     21.9737     23.5788
20       19.6196     18.9864     20.0402
28       19.8792     18.4182     20.2546
40       9.74576     9.65011     10.0034
56       10.5789     10.2944     10.9441
75       10.8214     10.3281     11.1738
100      11.2562     10.7183     11.6344
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.63309     1.53397     1.64757
7        2.43357     2.36454     2.54613
10       3.77872     3.48279     3.87736
14       5.24638     5.06375     5.4894
20       6.56364     6.19508     6.64395
28       7.45187     7.21695     7.63424
40       8.33333     8.19876     8.47763
56       8.93333     8.53792     9.17764
75       6.19632     5.70984     6.52004
100      6.64244     6.26504     6.82799
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        1.57949     1.49115     1.68474
7        1.40323     1.34363     1.46899
10       1.53103     1.47301     1.55894
14       1.50833     1.46372     1.57679
20       1.43825     1.40647     1.48001
28       1.42117     1.36578     1.42673
40       1.31429     1.28905     1.3485
56       1.25625     1.16965     1.28418
75       1.19291     1.15073     1.23601
100      1.1599      1.12785     1.19698
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.681416    0.647629    0.699434
7        0.95082     0.937064    0.981202
10       1.24719     1.19488     1.2665
14       1.31159     1.31159     1.36273
20       1.38846     1.34257     1.42299
28       1.42424     1.3927      1.44692
40       1.37395     1.37395     1.41056
56       1.40559     1.37336     1.44795
75       1.37104     1.33006     1.43234
100      1.38485     1.34599     1.42311
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.04762     0.970043    1.08465
7        1.06748     1.05151     1.10293
10       1.15175     1.1064      1.17354
14       1.13125     1.09624     1.19112
20       1.1142      1.09293     1.14224
28       1.12287     1.10798     1.13767
40       1.08491     1.07686     1.11925
56       1.08649     1.04211     1.11337
75       1.05575     1.0355      1.08502
100      1.0316      1.01954     1.05336
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.939024    0.893269    0.979527
7        0.928       0.921962    0.964517
10       0.96732     0.92986     0.98678
14       0.957672    0.954499    0.979994
20       0.967828    0.959121    0.98339
28       0.98503     0.960237    0.998776
40       0.966387    0.950148    0.985654
56       1           0.973435    1.02438
75       0.961905    0.935838    1.00211
100      0.982796    0.967264    0.993134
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

set multiplot
set label 'Speed-up over bfs on scatter:0.40' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.53418 : 28.586]
set ytics ('1×' 1, '2×' 2, '5×' 5, '10×' 10, '20×' 20)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.103, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.067, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.032, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.103, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.067, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.032, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.103, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.067, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.032

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2204, screen 0.5160
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.59365 : 1.8379]
set ytics ('0.6×' 0.6, '0.8×' 0.8, '1×' 1, '1.2×' 1.2, '1.4×' 1.4, '1.6×' 1.6, '1.8×' 1.8)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle
unset multiplot
unset output
